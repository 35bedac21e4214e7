<?php
enum Outcome
{
    case Natural;
    case Craps;
    case PointMade;
    case SevenOut;

    public function explain(int $first): string
    {
        return match ($this) {
            self::Natural => "Player wins with a natural $first.",
            self::Craps => "Player loses with craps, a $first.",
            self::PointMade => "Player wins by hitting the point $first.",
            self::SevenOut => "Player loses by rolling a seven.",
        };
    }
}

function rolls(): Generator
{
    $random = new Random\Randomizer();
    while (true) yield [$random->getInt(1, 6), $random->getInt(1, 6)];
}

function putDices($a, $b)
{
    echo <<<ROLL
    <figure><img src="sep.png"><img src="{$a}.png"><img src="{$b}.png"><img src="sep.png"></figure>

    ROLL;
}

function firstShot()
{
    [$a, $b] = rolls()->current();
    echo "<h2>First roll</h2>\n";
    putDices($a, $b);
    return $a + $b;
}

function longPlay($point)
{
    $table = [];
    foreach (rolls() as [$a, $b]) {
        $table = [...$table, $a, $b];
        if (in_array($a + $b, [7, $point])) return $table;
    }
}

function win($table, $point)
{
    return in_array($point, array_map('array_sum', array_chunk($table, 2)));
}

function writeLongPlay($table)
{
    array_map(fn($pair) => putDices(...$pair), array_chunk($table, 2));
}

$first = firstShot();
$outcome = match ($first) {
    7, 11 => Outcome::Natural,
    2, 3, 12 => Outcome::Craps,
    default => null,
};
if (!$outcome) {
    echo "<h2>Series of rolls</h2>\n";
    writeLongPlay($table = longPlay($first));
    $outcome = win($table, $first) ? Outcome::PointMade : Outcome::SevenOut;
}
echo '<p>', $outcome->explain($first), '</p>';
