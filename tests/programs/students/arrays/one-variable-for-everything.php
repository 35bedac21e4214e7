<?php
function printArray($d, $rotulo) {
    echo "<u>$rotulo</u><br>";
    $quedan = count($d);
    foreach ($d as $e) { echo $e; if (--$quedan) echo " # "; }
    echo "<br>";
}
function threshold($d, $u, $a, $b) {
    $s = [];
    foreach ($d as $e) { if ($e <= $u) $s[] = $a; else $s[] = $b; }
    return $s;
}
function meanThreshold($d) {
    $a = $b = $d[0]; $t = 0;
    foreach ($d as $e) { $t += $e; if ($a > $e) $a = $e; if ($b < $e) $b = $e; }
    return threshold($d, $t / count($d), $a, $b);
}
function reverse($d) {
    $s = []; $i = count($d);
    while ($i-- > 0) $s[] = $d[$i];
    return $s;
}
function evenOddSeparator($d) {
    $s = [];
    foreach ($d as $e) if ($e % 2 === 0) $s[] = $e;
    foreach ($d as $e) if ($e % 2 !== 0) $s[] = $e;
    return $s;
}
include $_GET["filename"];
$datos = explode(" ", $cadena);
printArray($datos, "Array de entrada");
$res = threshold($datos, 25, 5, 45);
printArray($res, "Umbral 25");
$res = threshold($datos, 50, 25, 200);
printArray($res, "Umbral 50");
$res = meanThreshold($datos);
printArray($res, "Umbral media");
$res = reverse($res);
printArray($res, "Invertida");
$res = evenOddSeparator($datos, 50, 25, 200);
printArray($res, "Pares - Impares");
