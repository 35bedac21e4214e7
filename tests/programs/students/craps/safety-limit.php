<?php
const MAX_ROLLS = 20; // so that the browser doesn't hang

function putDices($left, $right) {
    echo "<p><img src=\"sep.png\"><img src=\"$left.png\"><img src=\"$right.png\"><img src=\"sep.png\"></p>\n";
}
function firstShot() {
    $left = mt_rand(1, 6);
    $right = mt_rand(1, 6);
    echo "<h2>First roll</h2>\n";
    putDices($left, $right);
    return $left + $right;
}
function longPlay($point) {
    $dice = [];
    for ($n = 0; $n < MAX_ROLLS; $n++) {
        $dice[2 * $n] = mt_rand(1, 6);
        $dice[2 * $n + 1] = mt_rand(1, 6);
        $sum = $dice[2 * $n] + $dice[2 * $n + 1];
        if ($sum == 7 || $sum == $point) break;
    }
    return $dice;
}
function win($dice, $point) {
    $size = count($dice);
    return $dice[$size - 2] + $dice[$size - 1] == $point;
}
function writeLongPlay($dice) {
    echo "<h2>Series of rolls</h2>\n";
    for ($n = 0; $n < count($dice); $n += 2) putDices($dice[$n], $dice[$n + 1]);
}
$sum = firstShot();
if ($sum == 7 || $sum == 11) echo "You win because the first roll was $sum.";
elseif ($sum == 2 || $sum == 3 || $sum == 12) echo "You lose because the first roll was $sum.";
else {
    $dice = longPlay($sum);
    writeLongPlay($dice);
    if (win($dice, $sum)) echo "You win because you rolled $sum again.";
    else echo "You lose because you rolled a 7.";
}
