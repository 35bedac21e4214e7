<!DOCTYPE html>
<html><body>
<form method="get">
  <label>Fitxer de dades <select name="filename">
    <option>data10</option><option>data11</option><option>data12</option>
    <option>data13</option><option>data14</option><option>data15</option>
  </select></label>
  <button>Calcula</button>
</form>
<?php
if (empty($_GET["filename"])) {
    echo "<p>Tria un fitxer.</p></body></html>";
    exit;
}
$trossos = explode('"', file_get_contents($_GET["filename"]));
$valors = explode(" ", $trossos[1]);

printArray($valors, "Array entrada");
printArray(threshold($valors, 25, 5, 45), "Llindar 25");
printArray(threshold($valors, 50, 25, 200), "Llindar 50");
printArray(meanThreshold($valors), "Llindar mitjana");
printArray(reverse($valors), "Invertida");
printArray(evenOddSeparator($valors), "Parells - Senars");
?>
<!-- Prova amb l'exemple de l'enunciat: 1 # 6 # 3 # 4 # 2 # 5 -->
</body></html>
<?php
class Util {
    static function afegeix(array &$on, $que) { $on[count($on)] = $que; }
    static function esParell($x) { return (int) $x % 2 == 0; }
}
function printArray($v, $t) {
    echo "<details open><summary>$t</summary>";
    for ($i = 0; $i < count($v); $i++) echo $i ? " # {$v[$i]}" : $v[$i];
    echo "</details>";
}
function threshold($v, $t, $a, $b) {
    $r = [];
    foreach ($v as $x) Util::afegeix($r, $x <= $t ? $a : $b);
    return $r;
}
function meanThreshold($v) {
    $a = $b = $v[count($v) - 1]; $s = 0;
    foreach ($v as $x) { if ($x <= $a) $a = $x; if ($x >= $b) $b = $x; $s += $x; }
    return threshold($v, $s / count($v), $a, $b);
}
function reverse($v) {
    $r = [];
    for ($i = count($v); $i >= 1; $i--) Util::afegeix($r, $v[$i - 1]);
    return $r;
}
function evenOddSeparator($v) {
    $r = [];
    foreach ([true, false] as $toca) foreach (reverse($v) as $x) if (Util::esParell($x) == $toca) Util::afegeix($r, $x);
    return $r;
}
