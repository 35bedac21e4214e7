<?php
class NumberList
{
    public function __construct(private array $items) {}

    public function __toString(): string
    {
        $text = '';
        foreach ($this->items as $i => $item) {
            $text .= $i === 0 ? $item : " # $item";
        }
        return $text;
    }

    public function map(callable $f): array
    {
        $mapped = [];
        foreach ($this->items as $i => $item) {
            $mapped[] = $f($item, $i);
        }
        return $mapped;
    }

    public function keep(callable $test): array
    {
        $kept = [];
        foreach ($this->items as $item) {
            if ($test($item)) $kept[] = $item;
        }
        return $kept;
    }

    public function fold(callable $f)
    {
        $value = $this->items[0];
        for ($i = 1; $i < count($this->items); $i++) {
            $value = $f($value, $this->items[$i]);
        }
        return $value;
    }

    public function reverse(): array
    {
        return $this->map(fn($x, $i) => $this->items[count($this->items) - $i - 1]);
    }
}

function printArray($a, $title) { echo "<h2>$title</h2><div>" . new NumberList($a) . "</div>"; }
function threshold($a, $at, $lo, $hi) { return (new NumberList($a))->map(fn($x) => $x <= $at ? $lo : $hi); }
function reverse($a) { return (new NumberList($a))->reverse(); }
function meanThreshold($a)
{
    $n = new NumberList($a);
    $mean = $n->fold(fn($x, $y) => $x + $y) / count($a);
    $lo = $n->fold(fn($x, $y) => $x < $y ? $x : $y);
    $hi = $n->fold(fn($x, $y) => $x > $y ? $x : $y);
    return $n->map(fn($x) => $x < $mean ? $lo : $hi);
}
function evenOddSeparator($a)
{
    $n = new NumberList($a);
    return [...$n->keep(fn($x) => (int) $x % 2 === 0), ...$n->keep(fn($x) => (int) $x % 2 !== 0)];
}

// I don't like including a file that comes from the URL, so I read it.
$text = file_get_contents($_GET['filename']);
preg_match('/"(.*)"/', $text, $found);
$data = preg_split('/\s+/', $found[1]);

printArray($data, 'Input');
printArray(threshold($data, 25, 5, 45), 'Threshold 25');
printArray(threshold($data, 50, 25, 200), 'Threshold 50');
printArray(meanThreshold($data), 'Mean threshold');
printArray(reverse($data), 'Reversed');
printArray(evenOddSeparator($data), 'Evens - Odds');
