<?php
function isEven($n) { return $n % 2 == 0; }
function isOdd($n) { return $n % 2 == 1; }

function summary($list) {
    $s = ["min" => $list[0], "max" => $list[0], "mean" => 0];
    foreach ($list as $n) {
        if ($n < $s["min"]) $s["min"] = $n;
        if ($n > $s["max"]) $s["max"] = $n;
        $s["mean"] += $n;
    }
    $s["mean"] /= count($list);
    return $s;
}
