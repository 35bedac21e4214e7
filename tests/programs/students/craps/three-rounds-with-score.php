<?php
final class Game
{
    public static int $won = 0;

    public static function die(): int { return (int) str_shuffle('123456')[0]; }

    public static function round(): void
    {
        $point = firstShot();
        $good = $point === 7 || $point === 11;
        $cause = "$point on the first roll";
        if (!$good && !in_array($point, [2, 3, 12])) {
            $series = longPlay($point);
            writeLongPlay($series);
            $good = win($series, $point);
            $cause = $good ? "the point, $point, was repeated" : 'a 7 ended the series';
        }
        self::$won += (int) $good;
        echo '<p>', $good ? '🎉 You win' : '😢 You lose', " ($cause)</p>\n";
    }
}
function putDices(int $a, int $b) { echo "<img src='sep.png'><img src='$a.png'><img src='$b.png'><img src='sep.png'>\n"; }
function firstShot(): int
{
    echo "<h3>First roll</h3>\n";
    putDices($a = Game::die(), $b = Game::die());
    return $a + $b;
}
function longPlay(int $point, array $soFar = []): array
{
    array_push($soFar, $a = Game::die(), $b = Game::die());
    return in_array($a + $b, [7, $point]) ? $soFar : longPlay($point, $soFar);
}
function win(array $series, int $point): bool { return array_sum(array_slice($series, -2, 2)) == $point; }
function writeLongPlay(array $series)
{
    echo "<h3>Series of rolls</h3>\n";
    for ($i = 0; $i + 1 < count($series); $i += 2) putDices($series[$i], $series[$i + 1]);
}
for ($n = 1; $n <= 3; $n++) {
    echo "<h2>Game $n</h2>\n";
    Game::round();
}
echo '<hr>Score: ', Game::$won, ' out of 3';
