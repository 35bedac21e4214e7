<?php
function putDices($a, $b) { echo "<img src='sep.png'><img src='$a.png'><img src='$b.png'><img src='sep.png'><br>"; }
function firstShot() {
  echo "<b>Primera tirada</b><br>";
  $a = rand(1, 6); $b = rand(1, 6);
  putDices($a, $b);
  return $a + $b;
}
function longPlay($p) {
  $v = [];
  do { $v[] = $a = rand(1, 6); $v[] = $b = rand(1, 6); $s = $a + $b; } while ($s != 7 && $s != $p);
  return $v;
}
function win($v, $p) { return $v[count($v) - 1] + $v[count($v) - 2] == $p; }
function writeLongPlay($v) {
  echo "<b>Sèrie de tirades</b><br>";
  for ($i = 0; $i < count($v); $i += 2) putDices($v[$i], $v[$i + 1]);
}
switch ($p = firstShot()) {
  case 7:
  case 11: echo "Has guanyat, has tret $p."; break;
  case 2:
  case 3: echo "Has perdut, has tret $p."; break;
  default:
    $v = longPlay($p);
    writeLongPlay($v);
    echo win($v, $p) ? "Has guanyat, has repetit el $p." : "Has perdut, has tret 7.";
}
