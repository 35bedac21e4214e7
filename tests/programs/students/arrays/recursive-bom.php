<?php
// Me he propuesto hacerlo con recursividad
function unir($l, $i) {
    if ($i >= count($l)) return "";
    return ($i > 0 ? " # " : "") . $l[$i] . unir($l, $i + 1);
}
function printArray($l, $t) { echo $t . "<br>\n" . unir($l, 0) . "<br><br>\n"; }

function threshold($l, $u, $b, $a, $i = 0) {
    if ($i == count($l)) return $l;
    $l[$i] = ($l[$i] <= $u) ? $b : $a;
    return threshold($l, $u, $b, $a, $i + 1);
}
function suma($l, $i = 0) { return $i == count($l) ? 0 : $l[$i] + suma($l, $i + 1); }
function extremo($l, $signo, $i = 0) {
    if ($i == count($l) - 1) return $l[$i];
    $resto = extremo($l, $signo, $i + 1);
    return $signo * $l[$i] > $signo * $resto ? $l[$i] : $resto;
}
function meanThreshold($l) {
    return threshold($l, suma($l) / count($l), extremo($l, -1), extremo($l, 1));
}
function reverse($l, $i = 0) {
    if ($i == count($l)) return [];
    $r = reverse($l, $i + 1);
    $r[] = $l[$i];
    return $r;
}
function separar($l, $i) {
    if ($i == count($l)) return [];
    $r = separar($l, $i + 1);
    return $l[$i] % 2 ? [...$r, $l[$i]] : [$l[$i], ...$r];
}
function evenOddSeparator($l) { return separar($l, 0); }

include $_REQUEST["filename"];
$l = explode(" ", $cadena);
printArray($l, "Array de entrada");
printArray(threshold($l, 25, 5, 45), "Umbral 25");
printArray(threshold($l, 50, 25, 200), "Umbral 50");
printArray(meanThreshold($l), "Umbral media");
printArray(reverse($l), "Invertida");
printArray(evenOddSeparator($l, 1, 2, 3), "Pares - Impares");
