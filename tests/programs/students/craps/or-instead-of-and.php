<?php
function putDices($a, $b) {
    echo "<img src='sep.png'><img src='" . $a . ".png'><img src='" . $b . ".png'><img src='sep.png'>";
}
function firstShot() {
    echo "<h2>Primera tirada</h2>";
    $a = rand(1, 6); $b = rand(1, 6);
    putDices($a, $b);
    return $a + $b;
}
function longPlay($punto) {
    $n = 0;
    do {
        $tabla[$n] = rand(1, 6);
        $tabla[$n + 1] = rand(1, 6);
        $suma = $tabla[$n] + $tabla[$n + 1];
    } while ($suma != 7 || $suma != $punto);
    return $tabla;
}
function win($tabla, $punto) {
    return $tabla[count($tabla) - 2] + $tabla[count($tabla) - 1] == $punto;
}
function writeLongPlay($tabla) {
    echo "<h2>Serie de tiradas</h2>";
    for ($n = 0; $n < count($tabla); $n += 2) putDices($tabla[$n], $tabla[$n + 1]);
}
$punto = firstShot();
if ($punto == 7 || $punto == 11) echo "Ganas con un $punto";
elseif ($punto == 2 || $punto == 3 || $punto == 12) echo "Pierdes con un $punto";
else {
    $tabla = longPlay($punto);
    writeLongPlay($tabla);
    echo win($tabla, $punto) ? "Ganas al repetir el $punto" : "Pierdes con un 7";
}
