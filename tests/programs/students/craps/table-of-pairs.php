<?php
function putDices($a, $b) {
    foreach (["sep", $a, $b, "sep"] as $imatge) echo "<img src='$imatge.png'>";
    echo "<br>";
}
function tirada() { return [random_int(1, 6), random_int(1, 6)]; }
function firstShot() {
    $t = tirada();
    echo "<h3>Primera tirada</h3>";
    putDices($t[0], $t[1]);
    return $t[0] + $t[1];
}
function longPlay($punt) {
    $serie = [];
    do {
        $t = tirada();
        $serie[] = $t;
    } while ($t[0] + $t[1] != 7 && $t[0] + $t[1] != $punt);
    return $serie;
}
function win($serie, $punt) {
    $t = $serie[count($serie) - 1];
    return $t[0] + $t[1] == $punt;
}
function writeLongPlay($serie) {
    echo "<h3>Sèrie de tirades</h3>";
    foreach ($serie as $t) putDices($t[0], $t[1]);
}
$punt = firstShot();
if (in_array($punt, [7, 11])) echo "Guanyes perquè has fet $punt a la primera.";
elseif (in_array($punt, [2, 3, 12])) echo "Perds perquè has fet $punt a la primera.";
else {
    $serie = longPlay($punt);
    writeLongPlay($serie);
    echo win($serie, $punt) ? "Guanyes perquè has tornat a fer $punt." : "Perds perquè has fet un 7.";
}
