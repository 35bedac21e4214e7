<?php
function printArray($v, $titulo) {
    echo "$titulo<br>";
    for ($i = 0; $i < count($v); $i++) echo ($i ? " # " : "") . $v[$i];
    echo "<br>";
}
function threshold($v, $u, $a, $b) {
    for ($i = 0, $i < count($v), $i++) {
        $v[$i] = $v[$i] <= $u ? $a : $b;
    }
    return $v;
}
function meanThreshold($v) {
    $a = $b = $v[0]; $s = 0;
    foreach ($v as $x) { $s += $x; if ($x < $a) $a = $x; if ($x > $b) $b = $x; }
    return threshold($v, $s / count($v), $a, $b);
}
function reverse($v) {
    for ($i = count($v) - 1; $i >= 0; $i--) $w[] = $v[$i];
    return $w;
}
function evenOddSeparator($v) {
    foreach ($v as $x) if ($x % 2 == 0) $w[] = $x;
    foreach ($v as $x) if ($x % 2 != 0) $w[] = $x;
    return $w;
}
include $_GET["filename"];
$v = explode(" ", $cadena);
printArray($v, "Array de entrada");
printArray(threshold($v, 25, 5, 45), "Umbral 25");
printArray(threshold($v, 50, 25, 200), "Umbral 50");
printArray(meanThreshold($v), "Umbral media");
printArray(reverse($v), "Invertida");
printArray(evenOddSeparator($v), "Pares - Impares");
