<?php
// The array exercise as a student would hand it in. MISTAKE in the environment plants one mistake.
$mistake = getenv("MISTAKE");
include $_GET["filename"] ?? $argv[1];

function printArray($list, $title)
{
    echo "<h3>$title</h3>";
    for ($i = 0; $i < count($list); $i++) {
        echo $i > 0 ? " # " : "", $list[$i];
    }
}

function threshold($list, $at, $low, $high)
{
    global $mistake;
    foreach ($list as $i => $value) {
        $isLow = $mistake == "strict_threshold" ? $value < $at : $value <= $at;
        $list[$i] = $isLow ? $low : $high;
    }
    return $list;
}

function meanThreshold($list)
{
    global $mistake;
    $sum = 0;
    $least = $mistake == "min_starts_at_zero" ? 0 : $list[0];
    $most = $mistake == "max_starts_at_zero" ? 0 : $list[0];
    foreach ($list as $value) {
        $sum += $value;
        $least = min($least, $value);
        $most = max($most, $value);
    }
    $mean = $mistake == "integer_mean" ? intdiv($sum, count($list)) : $sum / count($list);
    foreach ($list as $i => $value) {
        $list[$i] = $value < $mean ? $least : $most;
    }
    return $list;
}

function reverse($list)
{
    global $mistake;
    $reversed = [];
    for ($i = count($list) - 1; $i >= ($mistake == "dropped_first" ? 1 : 0); $i--) {
        $reversed[] = $list[$i];
    }
    return $reversed;
}

function evenOddSeparator($list)
{
    global $mistake;
    $evens = $odds = [];
    foreach ($list as $value) {
        if ($value % 2 == 0) {
            $evens[] = $value;
        } elseif ($mistake != "negative_odds_lost" || $value % 2 == 1) {
            $odds[] = $value;
        }
    }
    return $mistake == "odds_first" ? [...$odds, ...$evens] : [...$evens, ...$odds];
}

$list = [];
$words = explode(" ", $cadena);
for ($i = 0; $i < count($words) - ($mistake == "dropped_last" ? 1 : 0); $i++) {
    $list[] = (int) $words[$i];
    if ($mistake == "crashes") {
        // Only a list with a zero in it brings this about.
        $share = 100 / $list[$i];
    }
}
while ($mistake == "never_ends");

printArray($list, "Array entrada");
printArray(threshold($list, 25, 5, 45), "Llindar 25");
printArray(threshold($list, 50, 25, 200), "Llindar 50");
printArray(meanThreshold($list), "Llindar mitjana");
printArray(reverse($list), "Invertida");
printArray(evenOddSeparator($list), "Parells - Senars");
