<?php
error_reporting(E_ALL);
ini_set('display_errors', '1');
set_time_limit(10);

function each_value(array $list): iterable { for ($i = 0; $i < count($list); ++$i) yield $list[$i]; }

function printArray(array $list, string $title = 'Array'): void {
    vprintf("=== %s ===\n%s" . str_repeat(' # %s', count($list) - 1) . "\n", [$title, ...$list]);
}
function threshold(array $list, int|float|string $at, int|float|string $low, int|float|string $high): array {
    $result = [];
    foreach (each_value($list) as $v) $result[] = $v <= $at ? $low : $high;
    return $result;
}
function meanThreshold(array $list): array {
    if (count($list) === 0) throw new InvalidArgumentException('An empty list has no mean');
    $stats = (object) ['sum' => 0, 'low' => $list[0], 'high' => $list[0]];
    foreach (each_value($list) as $v) {
        $stats->sum += $v;
        if ($v < $stats->low) $stats->low = $v;
        if ($v > $stats->high) $stats->high = $v;
    }
    return threshold($list, $stats->sum / count($list), $stats->low, $stats->high);
}
function reverse(array $list): array {
    $result = [];
    foreach (each_value($list) as $v) $result = [$v, ...$result];
    return $result;
}
function evenOddSeparator(array $list): array {
    $with = function (bool $odd) use ($list) {
        foreach ($list as $v) if (((int) $v % 2 !== 0) === $odd) yield $v;
    };
    return [...$with(false), ...$with(true)];
}

// the examples from the assignment
$example = [1, 6, 3, 4, 2, 5];
if (threshold($example, 3.5, 0, 11) != [0, 11, 0, 11, 0, 11]) exit('threshold is broken');
if (meanThreshold($example) != [1, 6, 1, 6, 1, 6]) exit('meanThreshold is broken');
if (reverse($example) != [5, 2, 4, 3, 6, 1]) exit('reverse is broken');
echo "All 3 self-tests passed.\n\n";

try {
    require $_GET['filename'];
    $list = json_decode('[' . str_replace(' ', ',', trim($cadena)) . ']', flags: JSON_THROW_ON_ERROR);
    printArray($list, 'Input');
    printArray(threshold($list, 25, 5, 45), 'Threshold 25');
    printArray(threshold($list, 50, 25, 200), 'Threshold 50');
    printArray(meanThreshold($list), 'Mean threshold');
    printArray(reverse($list), 'Reversed');
    printArray(evenOddSeparator($list), 'Evens - Odds');
} catch (Exception $e) {
    echo 'Error: ', $e->getMessage(), "\n";
}
