<?php
// Craps as a student would hand it in. MISTAKE in the environment plants one mistake.
// The arguments are a seed, and how many rounds to play.
$mistake = getenv("MISTAKE");
if ($argc > 1) {
    mt_srand((int) $argv[1]);
}

function firstShot()
{
    global $mistake;
    $highest = $mistake == "unfair_dice" ? 5 : 6;
    return [mt_rand(1, $highest), mt_rand(1, $highest)];
}

function longPlay($point)
{
    global $mistake;
    $ends = [$point, 7, ...(["eleven_wins_in_series" => [11], "craps_loses_in_series" => [2, 3, 12]][$mistake] ?? [])];
    $series = [];
    do {
        $roll = firstShot();
        array_push($series, ...$roll);
    } while (!in_array(array_sum($roll), $ends));
    return $series;
}

function win($series, $point)
{
    global $mistake;
    $last = array_sum(array_slice($series, -2));
    return $last == $point || $last == 11 || ($last == 7 && $mistake == "seven_wins_in_series");
}

function putDices($first, $second)
{
    echo "<img src='sep.png'><img src='$first.png'><img src='$second.png'><img src='sep.png'>";
}

function writeLongPlay($series)
{
    echo "<h3>S&egrave;rie de tirades</h3>";
    for ($i = 0; $i < count($series); $i += 2) {
        putDices($series[$i], $series[$i + 1]);
    }
}

for ($round = 0; $round < ($argv[2] ?? 1); $round++) {
    echo "<h3>Primera tirada</h3>";
    putDices(...$roll = firstShot());
    $sum = array_sum($roll);
    $won = $sum == 7 || $sum == 11;
    if (!$won && $sum > 3 && ($sum < 12 || $mistake == "twelve_not_craps")) {
        writeLongPlay($series = longPlay($sum));
        $won = win($series, $sum);
    }
    echo "<p>", $won ? "Has guanyat" : "Has perdut", ": la primera tirada ha estat $sum</p>\n";
}
