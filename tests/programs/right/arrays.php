<?php
function printArray($list, $title)
{
    echo "<h3>$title</h3>";
    for ($i = 0; $i < count($list); $i++) echo $i > 0 ? " # " : "", $list[$i];
}

function threshold($list, $at, $low, $high)
{
    foreach ($list as $i => $value) $list[$i] = $value <= $at ? $low : $high;
    return $list;
}

function meanThreshold($list)
{
    $sum = 0;
    $min = $list[0];
    $max = $list[0];
    foreach ($list as $value) {
        $sum += $value;
        $min = min($min, $value);
        $max = max($max, $value);
    }
    return threshold($list, $sum / count($list), $min, $max);
}

function reverse($list)
{
    foreach ($list as $i => $value) $reversed[count($list) - 1 - $i] = $value;
    return $reversed;
}

function evenOddSeparator($list)
{
    foreach ($list as $value) if ($value % 2 == 0) $separated[] = $value;
    foreach ($list as $value) if ($value % 2 != 0) $separated[] = $value;
    return $separated;
}

include $_GET["filename"];
$numbers = explode(" ", $cadena);
printArray($numbers, "Input");
printArray(threshold($numbers, 25, 5, 45), "Threshold 25");
printArray(threshold($numbers, 50, 25, 200), "Threshold 50");
printArray(meanThreshold($numbers), "Mean threshold");
printArray(reverse($numbers), "Reversed");
printArray(evenOddSeparator($numbers), "Evens - Odds");
