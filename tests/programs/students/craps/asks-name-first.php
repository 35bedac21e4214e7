<?php
function putDices($x, $y) { echo "<img src=\"sep.png\"/><img src=\"$x.png\"/><img src=\"$y.png\"/><img src=\"sep.png\"/> = " . $x + $y . "<br/>" . PHP_EOL; }
function firstShot() {
    echo "Primera tirada:<br/>" . PHP_EOL;
    $x = rand(6, 1); $y = rand(6, 1);
    putDices($x, $y);
    return $x + $y;
}
function longPlay($meta) {
    $primers = $segons = $plana = [];
    do {
        $primers[] = $x = rand(6, 1);
        $segons[] = $y = rand(6, 1);
    } while ($x + $y <> $meta && $x + $y <> 7);
    foreach ($primers as $n => $x) { $plana[2 * $n] = $x; $plana[2 * $n + 1] = $segons[$n]; }
    return $plana;
}
function win($plana, $meta) {
    $vegades = 0;
    for ($n = 0; $n < count($plana); $n += 2) if ($plana[$n] + $plana[$n + 1] == $meta) $vegades++;
    return $vegades > 0;
}
function writeLongPlay($plana) {
    echo "Sèrie de tirades:<br/>" . PHP_EOL;
    foreach ($plana as $n => $x) if ($n % 2 == 0) putDices($x, $plana[$n + 1]);
}
echo "Com et diuen? ";
$nom = trim((string) fgets(fopen("php://stdin", "r"))) ?: "Jugador";
echo "<br/>" . PHP_EOL;
$meta = firstShot();
if ($meta == 7 xor $meta == 11) echo "$nom, has guanyat: $meta d'eixida.";
elseif ($meta == 2 || $meta == 3 || $meta == 12) echo "$nom, has perdut: $meta d'eixida.";
else {
    echo "Recorda: si ix un $meta guanyes, i si ix un 7 perds.<br/>" . PHP_EOL;
    $plana = longPlay($meta);
    writeLongPlay($plana);
    if (win($plana, $meta)) echo "$nom, has guanyat: ha eixit el $meta i no ha eixit cap 7.";
    else echo "$nom, has perdut: ha eixit un 7 i no has pogut repetir el $meta.";
}
