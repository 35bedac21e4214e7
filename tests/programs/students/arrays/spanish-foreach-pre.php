<pre><?php
function printArray($arr, $tit) {
  echo "$tit\n";
  foreach ($arr as $pos => $num) echo $pos == 0 ? $num : " # $num";
  echo "\n\n";
}
function threshold($arr, $lim, $inf, $sup) {
  $sal = [];
  foreach ($arr as $num) $sal[] = $num <= $lim ? $inf : $sup;
  return $sal;
}
function meanThreshold($arr) {
  $suma = 0;
  $mayor = 0;
  foreach ($arr as $num) {
    $suma += $num;
    if ($num > $mayor) $mayor = $num;
  }
  $menor = $mayor;
  foreach ($arr as $num) if ($num < $menor) $menor = $num;
  $sal = [];
  foreach ($arr as $num) $sal[] = $num < $suma / count($arr) ? $menor : $mayor;
  return $sal;
}
function reverse($arr) {
  $sal = [];
  foreach ($arr as $pos => $num) $sal[$pos] = $arr[count($arr) - $pos - 1];
  return $sal;
}
function evenOddSeparator($arr) {
  $sal = []; $luego = [];
  foreach ($arr as $num) { if ($num % 2 == 0) $sal[] = $num; else $luego[] = $num; }
  foreach ($luego as $num) $sal[] = $num;
  return $sal;
}
require($_GET["filename"]);
$arr = explode(" ", $cadena);
printArray($arr, "Array de entrada");
printArray(threshold($arr, 25, 5, 45), "Umbral 25");
printArray(threshold($arr, 50, 25, 200), "Umbral 50");
printArray(meanThreshold($arr), "Umbral media");
printArray(reverse($arr), "Invertida");
printArray(evenOddSeparator($arr), "Pares - Impares");
?></pre>
