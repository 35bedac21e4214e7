<?php
include "maths.php";

function printArray($list, $title) {
    echo "<h3>{$title}</h3>";
    for ($i = 0; $i < count($list); $i++) echo ($i > 0 ? " # " : "") . $list[$i];
}
function threshold($list, $at, $low, $high) {
    for ($i = 0; $i < count($list); $i++) $list[$i] = $list[$i] <= $at ? $low : $high;
    return $list;
}
function meanThreshold($list) {
    $s = summary($list);
    return threshold($list, $s["mean"], $s["min"], $s["max"]);
}
function reverse($list) {
    $back = [];
    for ($i = 1; $i <= count($list); $i++) $back[] = $list[count($list) - $i];
    return $back;
}
function evenOddSeparator($list) {
    $sorted = [];
    foreach ($list as $n) if (isEven($n)) $sorted[] = $n;
    foreach ($list as $n) if (isOdd($n)) $sorted[] = $n;
    return $sorted;
}

include $_GET["filename"];
$list = explode(" ", $cadena);
printArray($list, "Input");
printArray(threshold($list, 25, 5, 45), "Threshold 25");
printArray(threshold($list, 50, 25, 200), "Threshold 50");
printArray(meanThreshold($list), "Mean threshold");
printArray(reverse($list), "Reversed");
printArray(evenOddSeparator($list, 0, 0, 0), "Evens - Odds");
