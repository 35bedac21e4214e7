<?php
define("CARES", [1, 2, 3, 4, 5, 6]);

function espera($text) {
    echo $text . "<br>\n";
    fgets(fopen("php://stdin", "r"));
}
function unDau() { return CARES[array_rand(CARES)]; }
function putDices($a, $b) {
    echo "<img src=sep.png> <img src=$a.png> <img src=$b.png> <img src=sep.png> (suma ", $a + $b, ")<br>\n";
}
function firstShot() {
    echo "*** Primera tirada ***<br>\n";
    $d = [unDau(), unDau()];
    putDices($d[0], $d[1]);
    return $d[0] + $d[1];
}
function longPlay($objectiu) {
    $daus = [];
    $suma = null;
    while ($suma != $objectiu) {
        $a = unDau(); $b = unDau();
        array_push($daus, $a, $b);
        $suma = $a + $b;
        if ($suma == 7) break;
    }
    return $daus;
}
function win($daus, $objectiu) {
    list($a, $b) = array_slice($daus, -2);
    return $a + $b == $objectiu;
}
function writeLongPlay($daus) {
    echo "*** Sèrie de tirades ***<br>\n";
    $i = 0;
    while ($i < count($daus)) putDices($daus[$i++], $daus[$i++]);
}

espera("Prem Retorn per tirar els daus");
$n = firstShot();
if ($n == 7 || $n == 11) {
    echo "Felicitats, has guanyat amb un $n de sortida!\n";
} elseif ($n == 2 || $n == 3 || $n == 12) {
    echo "Mala sort, has perdut amb un $n de sortida.\n";
} else {
    espera("Encara no has guanyat ni perdut. Necessites un altre $n. Prem Retorn");
    $daus = longPlay($n);
    writeLongPlay($daus);
    echo win($daus, $n) ? "Felicitats, has guanyat repetint el $n!\n" : "Mala sort, has perdut per culpa del 7.\n";
}
