<?php
$caras = 6;
$lanzar = function () use ($caras) { return 1 + mt_rand(0, $caras - 1); };

function putDices($a, $b) {
    echo "<img src='" . implode(".png'><img src='", ["sep", $a, $b, "sep"]) . ".png'><br>";
}
function firstShot() {
    global $lanzar, $textos;
    echo "<h3>{$textos['primera']}</h3>";
    putDices($a = $lanzar(), $b = $lanzar());
    return $a + $b;
}
function longPlay($punto) {
    global $lanzar;
    $serie = [];
    do $suma = ($serie[] = $lanzar()) + ($serie[] = $lanzar());
    while ($suma != 7 && $suma != $punto);
    return $serie;
}
function win($serie, $punto) {
    $fin = array_key_last($serie);
    return $serie[$fin - 1] + $serie[$fin] == $punto;
}
function writeLongPlay($serie) {
    echo "<h3>{$GLOBALS['textos']['serie']}</h3>";
    foreach (array_chunk($serie, 2) as $par) call_user_func_array("putDices", $par);
}
