<?php
function printArray($w, $rotulo) {
  $s = "$w[0]";
  for ($z = 1; $z < count($w); $z++) $s = "$s # $w[$z]";
  echo "<p>$rotulo</p>\n<p>$s</p>\n";
}
function threshold($w, $umbral, $bajo, $alto) {
  // primero los pequeños
  for ($z = 0; $z < count($w); $z++) if ($w[$z] <= $umbral) $w[$z] = $bajo;
  // y ahora los grandes
  for ($z = 0; $z < count($w); $z++) if ($w[$z] > $umbral) $w[$z] = $alto;
  return $w;
}
function meanThreshold($w) {
  $s = 0; $bajo = $w[0]; $alto = $w[0];
  for ($z = 0; $z < count($w); $z++) $s += $w[$z];
  for ($z = 0; $z < count($w); $z++) if ($w[$z] < $bajo) $bajo = $w[$z];
  for ($z = 0; $z < count($w); $z++) if ($w[$z] > $alto) $alto = $w[$z];
  return threshold($w, $s / count($w), $bajo, $alto);
}
function reverse($w) {
  for ($z = count($w) - 1; $z >= 0; $z -= 1) $y[] = $w[$z];
  return $y;
}
function evenOddSeparator($w) {
  for ($z = 0; $z < count($w); $z++) if ($w[$z] % 2 == 0) $y[] = $w[$z];
  for ($z = count($w) - 1; $z >= 0; $z--) if ($w[$z] % 2 != 0) $y[] = $w[$z];
  return $y;
}
include $_GET["filename"];
$w = explode(" ", $cadena);
printArray($w, "Array de entrada");
printArray(threshold($w, 25, 5, 45), "Umbral 25");
printArray(threshold($w, 50, 25, 200), "Umbral 50");
printArray(meanThreshold($w), "Umbral media");
printArray(reverse($w), "Invertida");
printArray(evenOddSeparator($w), "Pares - Impares");
