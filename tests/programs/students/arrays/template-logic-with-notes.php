#!/usr/bin/env php
<?php
/*
   algoritmo vectores
      leer cadena; separar; escribir
   falgoritmo
*/
function longitud($t) { $n = 0; foreach ($t as $e) $n = $n + 1; return $n; }
function media($t) { $s = 0.0; foreach ($t as $e) $s = $s + $e; return $s / longitud($t); }

function printArray($t, $título) {
    echo $título . "\n";
    for ($i = 1; $i <= longitud($t); $i = $i + 1) {
        echo $t[$i - 1];
        echo $i == longitud($t) ? "\n" : " # ";
    }
    echo str_repeat("-", 40) . "\n";
}
function threshold($t, $u, $a, $b) {
    for ($i = 1; $i <= longitud($t); $i = $i + 1) $t[$i - 1] = $t[$i - 1] <= $u ? $a : $b;
    return $t;
}
function meanThreshold($t) {
    $a = $t[0]; $b = $t[0];
    foreach ($t as $e) { if ($e < $a) { $a = $e; } else { if ($e > $b) { $b = $e; } } }
    return threshold($t, media($t), $a, $b);
}
function reverse($t) {
    $r = array();
    for ($i = 1; $i <= longitud($t); $i = $i + 1) $r[$i - 1] = $t[longitud($t) - $i];
    return $r;
}
function evenOddSeparator($t) {
    $r = array();
    foreach ($t as $e) if (fmod((int) $e, 2) == 0) $r[] = $e;
    foreach ($t as $e) if (fmod((int) $e, 2) != 0) $r[] = $e;
    return $r;
}
include isset($_GET["filename"]) ? $_GET["filename"] : $argv[1];
$t = explode(" ", $cadena);
echo "Se han leído " . longitud($t) . " números.\n";
printArray($t, "Array de entrada");
printArray(threshold($t, 25, 5, 45), "Umbral 25");
printArray(threshold($t, 50, 25, 200), "Umbral 50");
echo "(la media vale " . round(media($t), 2) . ")\n";
printArray(meanThreshold($t), "Umbral media");
printArray(reverse($t), "Invertida");
printArray(evenOddSeparator($t), "Pares - Impares");
