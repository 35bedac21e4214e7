<?php
define('START', 0);
define('POINT', 1);
define('OVER', 2);

function d6() {
    do { $n = rand(1, 8); } while ($n > 6);
    return $n;
}
function putDices($a, $b) {
    $words = [1 => 'one', 'two', 'three', 'four', 'five', 'six'];
    echo "<img alt='' src='sep.png'><img alt='{$words[$a]}' src='$a.png'><img alt='{$words[$b]}' src='$b.png'><img alt='' src='sep.png'><br>\n";
}
function firstShot() {
    echo "Come-out roll<br>\n";
    $a = d6(); $b = d6();
    putDices($a, $b);
    return $a + $b;
}
function longPlay($point) {
    $queue = new SplQueue();
    do {
        $queue->enqueue($a = d6());
        $queue->enqueue($b = d6());
    } while (($a + $b - 7) * ($a + $b - $point) != 0);
    return iterator_to_array($queue);
}
function win($table, $point) {
    for ($i = 0; $i < count($table); $i += 2) {
        switch ($table[$i] + $table[$i + 1]) {
            case $point: return true;
            case 7: return false;
        }
    }
    return false;
}
function writeLongPlay($table) {
    $waiting = null;
    foreach ($table as $die) {
        if ($waiting === null) { $waiting = $die; continue; }
        putDices($waiting, $die);
        $waiting = null;
    }
}
$state = START;
while ($state != OVER) {
    if ($state == START) {
        $point = firstShot();
        $state = OVER;
        if ($point == 7 || $point == 11) echo "WINNER! The dice add up to $point.";
        elseif ($point < 4 || $point > 11) echo "Sorry, you lost. The dice add up to $point.";
        else $state = POINT;
    } else {
        echo "Rolling for $point...<br>\n";
        $table = longPlay($point);
        writeLongPlay($table);
        echo win($table, $point) ? "WINNER! The $point came back before a 7." : "Sorry, you lost. A 7 came back before the $point.";
        $state = OVER;
    }
}
