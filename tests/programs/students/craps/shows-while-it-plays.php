<?php
function putDices($one, $two) {
    echo "<img src='sep.png' /><img src='$one.png' /><img src='$two.png' /><img src='sep.png' /><br />";
}
function firstShot() {
    echo "First roll<br />";
    $one = rand(1, 6); $two = rand(1, 6);
    putDices($one, $two);
    return $one + $two;
}
function longPlay($point) {
    $all = array();
    $total = 0;
    while ($total != 7 && $total != $point) {
        $one = rand(1, 6); $two = rand(1, 6);
        putDices($one, $two);
        $all[] = $one; $all[] = $two;
        $total = $one + $two;
    }
    return $all;
}
function win($all, $point) {
    if ($all[count($all) - 2] + $all[count($all) - 1] == $point) { return true; } else { return false; }
}
// didn't need this one in the end
function writeLongPlay($all) {
    for ($x = 0; $x < count($all); $x = $x + 2) putDices($all[$x], $all[$x + 1]);
}
$point = firstShot();
if ($point == 7 || $point == 11) echo "You win, it's $point!";
elseif ($point == 2 || $point == 3 || $point == 12) echo "You lose, it's $point!";
else {
    echo "Series of rolls<br />";
    if (win(longPlay($point), $point)) echo "You win, it's $point again!";
    else echo "You lose, it's 7!";
}
