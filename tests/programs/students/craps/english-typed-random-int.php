<?php

declare(strict_types=1);

const NATURALS = [7, 11];
const CRAPS = [2, 3, 12];

/** @return int[] */
function roll(): array
{
    return [random_int(1, 6), random_int(1, 6)];
}

function putDices(int $a, int $b): void
{
    echo '<div class="roll">';
    foreach (['sep', $a, $b, 'sep'] as $name) {
        printf('<img src="%s.png" alt="%s">', $name, $name === 'sep' ? '' : "die showing $name");
    }
    echo "</div>\n";
}

function firstShot(): int
{
    echo "<h2>First roll</h2>\n";
    $dice = roll();
    putDices(...$dice);
    return array_sum($dice);
}

function longPlay(int $point): array
{
    $table = [];
    do {
        $dice = roll();
        array_push($table, ...$dice);
    } while (!in_array(array_sum($dice), [$point, 7], true));
    return $table;
}

function win(array $table, int $point): bool
{
    return array_sum(array_slice($table, -2)) === $point;
}

function writeLongPlay(array $table): void
{
    echo "<h2>Series of rolls</h2>\n";
    foreach (array_chunk($table, 2) as [$a, $b]) {
        putDices($a, $b);
    }
}

function play(): string
{
    $sum = firstShot();
    if (in_array($sum, NATURALS, true)) {
        return "You win: $sum is a natural.";
    }
    if (in_array($sum, CRAPS, true)) {
        return "You lose: $sum is craps.";
    }
    $table = longPlay($sum);
    writeLongPlay($table);
    return win($table, $sum) ? "You win: you made your point of $sum." : 'You lose: a 7 came before your point.';
}

$message = play();
echo "<p>$message</p>\n";
