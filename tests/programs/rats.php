<?php
// The rat plague as a student would hand it in. MISTAKE in the environment plants one mistake.
$mistake = getenv("MISTAKE");
$ways = ["^" => [0, -1], "v" => [0, 1], "<" => [-1, 0], ">" => [1, 0]];
$cats = $cheeses = $rats = [];
foreach (json_decode(file_get_contents($argv[1]), true) as $document) {
    ["x" => $x, "y" => $y] = $document["posicio"];
    if ($document["objecte"] == "rata") {
        $rats[] = $document;
    } elseif ($document["objecte"] == "formatge") {
        $cheeses["$x,$y"] = true;
    } else {
        foreach ([[0, 0], ...($mistake == "cat_reaches_neighbours" ? $ways : [])] as [$dx, $dy]) {
            $cats[$x + $dx . "," . $y + $dy] = true;
        }
    }
}

$eaten = $caught = 0;
foreach ($rats as $rat) {
    ["x" => $x, "y" => $y] = $rat["posicio"];
    $isCaught = false;
    foreach ($rat["previsioMoviments"] as $move) {
        [$dx, $dy] = $mistake == "xy_swapped" ? array_reverse($ways[$move]) : $ways[$move];
        $x += $dx;
        $y += $mistake == "y_flipped" ? -$dy : $dy;
        if ($mistake == "stops_at_edge") {
            [$x, $y] = [max($x, 0), max($y, 0)];
        }
        if (isset($cats["$x,$y"])) {
            $isCaught = true;
            if ($mistake == "cat_catches_once") {
                unset($cats["$x,$y"]);
            }
            if ($mistake != "caught_rat_walks_on") {
                break;
            }
        } elseif (isset($cheeses["$x,$y"])) {
            $eaten++;
            if ($mistake != "cheese_eaten_twice") {
                unset($cheeses["$x,$y"]);
            }
        }
    }
    $caught += (int) $isCaught;
}
echo "Los gatos han atrapado $caught ratas y se han perdido $eaten quesos.\n";
