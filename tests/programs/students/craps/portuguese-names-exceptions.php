<?php
class DadoInvalido extends Exception {}

function lancar(): int { return (int) ceil(random_int(1, 600) / 100); }

function putDices($primeiro, $segundo) {
    foreach ([$primeiro, $segundo] as $face) {
        if ($face < 1 || $face > 6) throw new DadoInvalido("Face impossível: $face");
    }
    ?><table><tr><td><img
        src="sep.png"></td><td><img
        src="<?php echo $primeiro; ?>.png"></td><td><img
        src="<?php echo $segundo; ?>.png"></td><td><img
        src="sep.png"></td></tr></table><?php
}
function firstShot() {
    $jogada = ["primeiro" => lancar(), "segundo" => lancar()];
    extract($jogada);
    echo "<h2>Primera tirada</h2>";
    putDices($primeiro, $segundo);
    return $primeiro + $segundo;
}
function longPlay($ponto) {
    if ($ponto < 4 || $ponto > 10 || $ponto == 7) throw new DadoInvalido("Ponto impossível");
    $jogadas = [];
    do { $jogadas[] = $j = [lancar(), lancar()]; } while (array_sum($j) != 7 && array_sum($j) != $ponto);
    return array_merge(...$jogadas);
}
function win($tabela, $ponto) {
    $jogadas = array_chunk($tabela, 2);
    return array_sum(end($jogadas)) == $ponto;
}
function writeLongPlay($tabela) {
    echo "<h2>Serie de tiradas</h2>";
    while (count($tabela) > 0) putDices(...array_splice($tabela, 0, 2));
}
try {
    $ponto = firstShot();
    if ($ponto == 7 || $ponto == 11) echo "¡Victoria! Salió $ponto en la primera tirada.";
    elseif ($ponto == 2 || $ponto == 3 || $ponto == 12) echo "Derrota. Salió $ponto en la primera tirada.";
    else {
        $tabela = longPlay($ponto);
        writeLongPlay($tabela);
        echo win($tabela, $ponto) ? "¡Victoria! Salió de nuevo el $ponto." : "Derrota. Salió el 7 antes que el punto.";
    }
} catch (DadoInvalido $erro) {
    echo $erro->getMessage();
}
