<?php

declare(strict_types=1);

function printArray(array $values, string $title): void
{
    $line = '';
    foreach ($values as $value) {
        $line .= ($line === '' ? '' : ' # ') . $value;
    }
    printf("%s\n%s\n\n", $title, $line);
}

function threshold(array $values, float $at, float $low, float $high): array
{
    $out = [];
    foreach ($values as $value) {
        $out[] = match (true) {
            $value <= $at => $low,
            default => $high,
        };
    }
    return $out;
}

function meanThreshold(array $values): array
{
    [$smallest, $largest, $total] = [INF, -INF, 0];
    foreach ($values as $value) {
        $smallest = $value < $smallest ? $value : $smallest;
        $largest = $value > $largest ? $value : $largest;
        $total += $value;
    }
    return threshold($values, at: $total / count($values), low: (float) $smallest, high: (float) $largest);
}

function reverse(array $values): array
{
    $out = [];
    foreach ($values as $value) {
        $out = [$value, ...$out];
    }
    return $out;
}

function evenOddSeparator(array $values, mixed ...$unused): array
{
    $groups = [[], []];
    foreach ($values as $value) {
        $groups[(int) $value & 1][] = $value;
    }
    return [...$groups[0], ...$groups[1]];
}

function main(string $file): int
{
    require $file;
    $input = explode(' ', $cadena);
    printArray($input, 'Input');
    printArray(threshold($input, 25, 5, 45), 'Threshold 25');
    printArray(threshold($input, 50, 25, 200), 'Threshold 50');
    printArray(meanThreshold($input), 'Mean threshold');
    printArray(reverse($input), 'Reversed');
    printArray(evenOddSeparator($input), 'Evens - Odds');
    return 0;
}

exit(main($_GET['filename'] ?? $argv[1] ?? 'data15'));
