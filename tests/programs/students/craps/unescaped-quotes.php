<?php
function putDices($a, $b) {
    echo "<img src="sep.png"><img src="$a.png"><img src="$b.png"><img src="sep.png">";
}
function firstShot() {
    $a = rand(1, 6); $b = rand(1, 6);
    echo "Primera tirada";
    putDices($a, $b);
    return $a + $b;
}
function longPlay($punt) {
    // falta acabar
}
function win($taula, $punt) {
}
function writeLongPlay($taula) {
}
$punt = firstShot();
if ($punt == 7 || $punt == 11) echo "Has guanyat amb un $punt";
