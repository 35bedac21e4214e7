<?php
function printArray($a, $titol) {
    echo "<h4>$titol</h4>";
    $i = 0;
    while ($i < count($a)) { echo $i == 0 ? "" : " # ", $a[$i]; $i++; }
}
function threshold($a, $ll, $x, $y) {
    $i = 0;
    while ($i < count($a)) { $a[$i] = $a[$i] <= $ll ? $x : $y; $i++; }
    return $a;
}
function meanThreshold($a) {
    $i = 0; $s = 0; $x = $y = $a[0];
    while ($i < count($a)) {
        $s += $a[$i];
        if ($a[$i] < $x) $x = $a[$i];
        if ($a[$i] > $y) $y = $a[$i];
        $i++;
    }
    return threshold($a, $s / $i, $x, $y);
}
function reverse($a) {
    $b = []; $i = count($a);
    while ($i > 0) { $i--; $b[] = $a[$i]; }
    return $b;
}
function evenOddSeparator($a) {
    $b = []; $i = 0;
    while ($i < count($a)) {
        if ($a[$i] % 2 != 0) continue;
        $b[] = $a[$i];
        $i++;
    }
    foreach ($a as $n) if ($n % 2 != 0) $b[] = $n;
    return $b;
}
include $_GET["filename"];
$a = explode(" ", $cadena);
printArray($a, "Array entrada");
printArray(threshold($a, 25, 5, 45), "Llindar 25");
printArray(threshold($a, 50, 25, 200), "Llindar 50");
printArray(meanThreshold($a), "Llindar mitjana");
printArray(reverse($a), "Invertida");
printArray(evenOddSeparator($a, 50, 25, 200), "Parells - Senars");
