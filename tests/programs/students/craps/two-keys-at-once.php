<?php
function throwBoth() {
    $faces = array_flip([1, 2, 3, 4, 5, 6]);
    $both = array_rand($faces, 2);
    shuffle($both);
    return $both;
}
function putDices($red, $blue) {
    echo "<p><img src='sep.png'> <img src='$red.png'> <img src='$blue.png'> <img src='sep.png'></p>";
}
function firstShot() {
    list($red, $blue) = throwBoth();
    echo "<h2>First roll</h2>";
    putDices($red, $blue);
    return $red + $blue;
}
function longPlay($point) {
    $log = [];
    do {
        $both = throwBoth();
        $log = array_merge($log, $both);
    } while (array_sum($both) != $point && array_sum($both) != 7);
    return $log;
}
function win($log, $point) { return $point == array_sum(array_slice($log, -2)); }
function writeLongPlay($log) {
    echo "<h2>Series of rolls</h2>";
    foreach (array_chunk($log, 2) as $both) putDices($both[0], $both[1]);
}
$point = firstShot();
echo match (true) {
    $point == 7, $point == 11 => "You win, since you opened with $point.",
    $point <= 3, $point == 12 => "You lose, since you opened with $point.",
    default => finish($point),
};
function finish($point) {
    writeLongPlay($log = longPlay($point));
    return win($log, $point) ? "You win, since you matched your $point." : "You lose, since you hit a 7.";
}
