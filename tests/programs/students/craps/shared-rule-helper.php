<?php
function premiada($suma, $punto) { return $suma == $punto || $suma == 11; }
function putDices($a, $b) { printf('<img src="sep.png"><img src="%d.png"><img src="%d.png"><img src="sep.png"><br>', $a, $b); }
function firstShot() {
    print "<h2>Primera tirada</h2>";
    putDices($a = random_int(1, 6), $b = random_int(1, 6));
    return $a + $b;
}
function longPlay($punto) {
    $mesa = [];
    do {
        array_push($mesa, $a = random_int(1, 6), $b = random_int(1, 6));
    } while (!premiada($a + $b, $punto) && $a + $b != 7);
    return $mesa;
}
function win($mesa, $punto) { return array_pop($mesa) + array_pop($mesa) != 7; }
function writeLongPlay($mesa) {
    print "<h2>Serie de tiradas</h2>";
    foreach (array_chunk($mesa, 2) as list($a, $b)) putDices($a, $b);
}
$punto = firstShot();
if (premiada($punto, 7)) print "Has ganado por sacar $punto.";
elseif ($punto == 2 || $punto == 3 || $punto == 12) print "Has perdido por sacar $punto.";
else {
    $mesa = longPlay($punto);
    writeLongPlay($mesa);
    print (win($mesa, $punto) ? "Has ganado" : "Has perdido") . " por sacar " . array_sum(array_slice($mesa, -2)) . ".";
}
