<?php
function splitTotal($total) {
    $a = rand(max(1, $total - 6), min(6, $total - 1));
    return array($a, $total - $a);
}
function putDices($a, $b) {
    echo '<img src="sep.png">', "<img src=\"$a.png\">", "<img src=\"$b.png\">", '<img src="sep.png">', "<br>\n";
}
function firstShot() {
    $total = rand(2, 12);
    $pair = splitTotal($total);
    echo "<strong>First roll</strong><br>\n";
    putDices($pair[0], $pair[1]);
    return $total;
}
function longPlay($point) {
    $flat = array();
    do {
        $total = rand(2, 12);
        foreach (splitTotal($total) as $face) $flat[] = $face;
    } while ($total != 7 and $total != $point);
    return $flat;
}
function win($flat, $point) { $flat = array_reverse($flat); return $flat[0] + $flat[1] == $point; }
function writeLongPlay($flat) {
    echo "<strong>Series of rolls</strong><br>\n";
    for ($k = 0; $k < count($flat) - 1; $k += 2) putDices($flat[$k], $flat[$k + 1]);
}
$total = firstShot();
if ($total == 7 or $total == 11) echo "You have won with $total.";
elseif ($total == 2 or $total == 3 or $total == 12) echo "You have lost with $total.";
else {
    $flat = longPlay($total);
    writeLongPlay($flat);
    if (win($flat, $total)) echo "You have won with another $total."; else echo "You have lost with 7.";
}
