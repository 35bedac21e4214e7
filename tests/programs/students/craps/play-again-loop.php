<?php
function putDices($a, $b) {
    echo "<img src='sep.png'><img src='$a.png'><img src='$b.png'><img src='sep.png'> $a + $b = " . ($a + $b) . "<br>\n";
}
function firstShot() {
    echo "First roll<br>\n";
    $a = rand(1, 6); $b = rand(1, 6);
    putDices($a, $b);
    return $a + $b;
}
function longPlay($point) {
    $rolls = [];
    for (;;) {
        $rolls[] = $a = rand(1, 6);
        $rolls[] = $b = rand(1, 6);
        if ($a + $b == 7) break;
        if ($a + $b == $point) break;
    }
    return $rolls;
}
function win($rolls, $point) {
    $b = end($rolls);
    $a = prev($rolls);
    return $a + $b == $point;
}
function writeLongPlay($rolls) {
    for ($i = 1; $i < count($rolls); $i += 2) putDices($rolls[$i - 1], $rolls[$i]);
}

$keyboard = fopen("php://stdin", "r");
$wins = 0; $losses = 0;
do {
    $first = firstShot();
    if ($first == 7 || $first == 11) {
        echo "You won, because you rolled $first straight away.<br>\n"; $wins++;
    } else if ($first == 2 || $first == 3 || $first == 12) {
        echo "You lost, because you rolled $first straight away.<br>\n"; $losses++;
    } else {
        echo "The point is $first. Roll it again to win, but a 7 loses.<br>\n";
        $rolls = longPlay($first);
        writeLongPlay($rolls);
        if (win($rolls, $first)) { echo "You won, because $first came up again.<br>\n"; $wins++; }
        else { echo "You lost, because a 7 came up.<br>\n"; $losses++; }
    }
    echo "Play again? (y/n) ";
    $answer = strtolower(trim((string) fgets($keyboard)));
} while ($answer == "y");
echo "<br>\nWins: $wins, losses: $losses\n";
