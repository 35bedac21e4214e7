<?php
function putDices($izq, $der) {
    echo "<td><img src='sep.png'><img src='$izq.png'><img src='$der.png'><img src='sep.png'></td>";
}
function firstShot() {
    $izq = mt_rand(1, 6); $der = mt_rand(1, 6);
    echo "<h4>Primera tirada</h4><table><tr>";
    putDices($izq, $der);
    echo "</tr></table>";
    return $izq + $der;
}
function longPlay($punto) {
    $dados = []; $acabado = false;
    while (!$acabado) {
        $izq = mt_rand(1, 6); $der = mt_rand(1, 6);
        array_push($dados, $izq, $der);
        $acabado = $izq + $der == 7 || $izq + $der == $punto;
    }
    return $dados;
}
function win($dados, $punto) { $n = count($dados); return $punto - $dados[$n - 1] == $dados[$n - 2]; }
function writeLongPlay($dados) {
    echo "<h4>Serie de tiradas</h4><table><tr>";
    $columna = 0;
    for ($i = 0; $i < count($dados); $i += 2) {
        if ($columna == 8) { // ya no caben más
            echo "</tr><tr>";
            $columna = 0;
        } else {
            putDices($dados[$i], $dados[$i + 1]);
            $columna++;
        }
    }
    echo "</tr></table>";
}
$punto = firstShot();
if ($punto == 7 || $punto == 11) echo "Ganaste: $punto de entrada.";
elseif ($punto == 2 || $punto == 3 || $punto == 12) echo "Perdiste: $punto de entrada.";
else {
    $dados = longPlay($punto);
    writeLongPlay($dados);
    echo win($dados, $punto) ? "Ganaste: repetiste el $punto." : "Perdiste: apareció el 7.";
}
