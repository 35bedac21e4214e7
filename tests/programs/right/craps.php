<?php
function roll()
{
    return rand(1, 6);
}

function putDices($a, $b)
{
    echo "<img src='sep.png'><img src='$a.png'><img src='$b.png'><img src='sep.png'><br>";
}

function firstShot()
{
    echo "<h3>First roll</h3>";
    putDices($a = roll(), $b = roll());
    return $a + $b;
}

function longPlay($point)
{
    $table = [];
    do {
        $table[] = $a = roll();
        $table[] = $b = roll();
    } while ($a + $b != $point && $a + $b != 7);
    return $table;
}

function win($table, $point)
{
    return $table[count($table) - 2] + $table[count($table) - 1] == $point;
}

function writeLongPlay($table)
{
    for ($i = 0; $i < count($table); $i += 2) putDices($table[$i], $table[$i + 1]);
}

function play()
{
    $sum = firstShot();
    if ($sum == 7 || $sum == 11) return "You win: $sum on the first roll.";
    if ($sum == 2 || $sum == 3 || $sum == 12) return "You lose: $sum on the first roll.";
    echo "<h3>Series of rolls</h3>";
    writeLongPlay($table = longPlay($sum));
    return win($table, $sum) ? "You win: you made your point." : "You lose: a 7 came first.";
}

echo play();
