<?php
const SEPARADOR = ' # ';

function printArray($a, $titol) {
  echo "<dl><dt>", htmlspecialchars($titol), "</dt><dd>";
  foreach ($a as $i => $x) echo $i ? SEPARADOR : '', $x;
  echo "</dd></dl>\n";
}
function threshold($a, $t, $b, $d) {
  foreach ($a as $i => $x) $a[$i] = $x > $t ? $d : $b;
  return $a;
}
function mitjana($a) { $s = 0; foreach ($a as $x) $s += $x; return $s / count($a); }
function menor($a) { $m = $a[0]; foreach ($a as $x) if ($x < $m) $m = $x; return $m; }
function major($a) { $m = $a[0]; foreach ($a as $x) if ($x > $m) $m = $x; return $m; }
function meanThreshold($a) { return threshold($a, mitjana($a), menor($a), major($a)); }
function reverse($a) {
  $r = [];
  foreach ($a as $i => $x) $r[] = $a[count($a) - 1 - $i];
  return $r;
}
function evenOddSeparator($a) {
  $r = [];
  foreach ([0, 1] as $residu)
    foreach ($a as $x)
      if (abs($x % 2) == $residu) $r[] = $x;
  return $r;
}
