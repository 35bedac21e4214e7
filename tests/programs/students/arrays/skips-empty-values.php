<?php
function printArray($nums, $name)
{
    echo $name, "\n";
    for ($i = 0, $n = count($nums); $i < $n; $i++) echo $nums[$i], $i + 1 < $n ? " # " : "";
    echo "\n";
}
function threshold($nums, $level, $lowValue, $highValue)
{
    for ($i = 0, $n = count($nums); $i < $n; $i++) $nums[$i] = $nums[$i] <= $level ? $lowValue : $highValue;
    return $nums;
}
function meanThreshold($nums)
{
    $sum = $min = $max = $nums[0];
    for ($i = 1, $n = count($nums); $i < $n; $i++) {
        $sum += $nums[$i];
        if ($nums[$i] < $min) $min = $nums[$i];
        if ($nums[$i] > $max) $max = $nums[$i];
    }
    return threshold($nums, $sum / $n, $min, $max);
}
function reverse($nums)
{
    $flipped = [];
    for ($i = 0, $n = count($nums); $i < $n; $i++) $flipped[$i] = $nums[$n - $i - 1];
    return $flipped;
}
function evenOddSeparator($nums)
{
    $evens = []; $odds = [];
    foreach ($nums as $num) {
        if (empty($num)) continue; // in case of double spaces
        if ($num % 2 == 0) $evens[] = $num; else $odds[] = $num;
    }
    foreach ($odds as $num) $evens[] = $num;
    return $evens;
}
include $_GET["filename"];
$nums = explode(" ", $cadena);
printArray($nums, "Input");
printArray(threshold($nums, 25, 5, 45), "Threshold 25");
printArray(threshold($nums, 50, 25, 200), "Threshold 50");
printArray(meanThreshold($nums), "Mean threshold");
printArray(reverse($nums), "Reversed");
printArray(evenOddSeparator($nums), "Evens - Odds");
