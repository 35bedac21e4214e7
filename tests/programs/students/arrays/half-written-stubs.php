<?php
function printArray($array, $title) {
    echo $title . "<br>";
    for ($i = 0; $i < count($array); $i++) {
        if ($i != 0) echo " # ";
        echo $array[$i];
    }
    echo "<br>";
}
function threshold($array, $t, $low, $high) {
    $new = [];
    foreach ($array as $a) {
        if ($a <= $t) $new[] = $low;
        else $new[] = $high;
    }
    return $new;
}
function meanThreshold($array) {
    $sum = 0;
    foreach ($array as $a) $sum += $a;
    // TODO min and max??? ask on the forum
    return $array;
}
function reverse($array) {
    $new = [];
    for ($i = count($array) - 1; $i >= 0; $i--) $new[] = $array[$i];
    return $new;
}
function evenOddSeparator($array) {
    // ran out of time, sorry
    return $array;
}
include $_GET["filename"];
$array = explode(" ", $cadena);
printArray($array, "Input");
printArray(threshold($array, 25, 5, 45), "Threshold 25");
printArray(threshold($array, 50, 25, 200), "Threshold 50");
printArray(meanThreshold($array), "Mean threshold");
printArray(reverse($array), "Reversed");
printArray(evenOddSeparator($array, 50, 25, 200), "Evens - Odds");
