<?php
function printArray(array $xs, string $heading) {
    $parts = "";
    foreach ($xs as $x) $parts .= " # " . $x;
    echo "<b>$heading</b><br>", substr($parts, 3), "<br>\n";
}
function threshold(array $xs, $cut, $below, $above) {
    foreach ($xs as $k => $x) $xs[$k] = $x <= $cut ? $below : $above;
    return $xs;
}
function meanThreshold(array $xs) {
    $lo = $hi = $xs[0]; $sum = 0;
    foreach ($xs as $x) { $sum += $x; if ($x < $lo) $lo = $x; if ($x > $hi) $hi = $x; }
    return threshold($xs, $sum / count($xs), $lo, $hi);
}
function reverse(array $xs) {
    $last = count($xs) - 1;
    for ($k = 0; $k <= count($xs) / 2; $k++) {
        $tmp = $xs[$k];
        $xs[$k] = $xs[$last - $k];
        $xs[$last - $k] = $tmp;
    }
    return $xs;
}
function evenOddSeparator(array $xs) {
    $ys = [];
    foreach ($xs as $x) $ys = $x % 2 == 0 ? [$x, ...$ys] : [...$ys, $x];
    return $ys;
}
include $_GET["filename"];
$xs = explode(" ", $cadena);
printArray($xs, "Input");
printArray(threshold($xs, 25, 5, 45), "Threshold 25");
printArray(threshold($xs, 50, 25, 200), "Threshold 50");
printArray(meanThreshold($xs), "Mean threshold");
printArray(reverse($xs), "Reversed");
printArray(evenOddSeparator($xs), "Evens - Odds");
