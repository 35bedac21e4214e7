<?php
function dau() { return rand() % 6 + 1; }

function putDices($x, $y) {
  echo "<img src=\"sep.png\"> <img src=\"$x.png\"> <img src=\"$y.png\"> <img src=\"sep.png\"><br>\n";
}
function firstShot() {
  $x = dau(); $y = dau();
  echo "Primera tirada<br>\n";
  putDices($x, $y);
  return $x + $y;
}
function longPlay($punt) {
  $x = dau(); $y = dau();
  if ($x + $y == 7 || $x + $y == $punt) return [$x, $y];   // cas base
  return [$x, $y, ...longPlay($punt)];
}
function win($t, $punt) {
  if ($t[0] + $t[1] == $punt) return true;
  if ($t[0] + $t[1] == 7) return false;
  return win(array_slice($t, 2), $punt);
}
function writeLongPlay($t, $i = 0) {
  if ($i == 0) echo "Sèrie de tirades<br>\n";
  if ($i >= count($t)) return;
  putDices($t[$i], $t[$i + 1]);
  writeLongPlay($t, $i + 2);
}

$s = firstShot();
if ($s == 7 or $s == 11) die("Guanyes! Un $s d'entrada és victòria directa.");
if ($s < 4 or $s == 12) die("Perds! Un $s d'entrada és craps.");
writeLongPlay($t = longPlay($s));
die(win($t, $s) ? "Guanyes! Ha tornat a eixir el $s." : "Perds! Ha eixit el 7.");
