<?php
function printArray($ll, $tit) {
  print("<p>$tit<br>");
  for ($n = 0; $n < count($ll); $n++) print($n + 1 < count($ll) ? "$ll[$n] # " : $ll[$n]);
  print("</p>");
}
function threshold($ll, $tall, $sota, $sobre) {
  for ($n = 0; $n < count($ll); $n++) $ll[$n] = $tall >= $ll[$n] ? $sota : $sobre;
  return $ll;
}
function meanThreshold($ll) {
  $mi = $ma = $su = $ll[0];
  for ($n = 1; $n < count($ll); $n++) {
    $su += $ll[$n];
    if ($ll[$n] < $mi) $mi = $ll[$n];
    if ($ll[$n] > $ma) $ma = $ll[$n];
  }
  return threshold($ll, $su / $n, $mi, $ma);
}
function reverse($ll) {
  for ($n = count($ll) - 1; $n > 0; $n--) print("$ll[$n] # ");
  print($ll[0]);
}
function evenOddSeparator($ll) {
  $p = []; $s = [];
  foreach ($ll as $x) if ($x % 2) $s[] = $x; else $p[] = $x;
  for ($n = 0; $n < count($s); $n++) $p[count($p)] = $s[$n];
  return $p;
}
include $_GET["filename"];
$ll = explode(" ", $cadena);
printArray($ll, "Array entrada");
printArray(threshold($ll, 25, 5, 45), "Llindar 25");
printArray(threshold($ll, 50, 25, 200), "Llindar 50");
printArray(meanThreshold($ll), "Llindar mitjana");
print("<p>Invertida<br>");
reverse($ll);
print("</p>");
printArray(evenOddSeparator($ll), "Parells - Senars");
