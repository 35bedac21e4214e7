<?php
function printArray($t, $titol)
{
	echo $titol . "<br>" . $t[0];
	for ($k = 1; $k < count($t); $k++) { echo " # " . $t[$k]; }
	echo "<br>";
}
function threshold($t, $llindar, $valor1, $valor2)
{
	for ($k = 0; $k < count($t); $k++)
	{
		if ($t[$k] <= 25) { $r[$k] = 5; }
		else { $r[$k] = 45; }
	}
	return $r;
}
function meanThreshold($t)
{
	$total = 0; $p = 0; $g = 0; // posicions del petit i del gran
	for ($k = 0; $k < count($t); $k++)
	{
		$total += $t[$k];
		if ($t[$k] < $t[$p]) { $p = $k; }
		if ($t[$k] > $t[$g]) { $g = $k; }
	}
	for ($k = 0; $k < count($t); $k++)
	{
		if ($t[$k] < $total / count($t)) { $r[$k] = $t[$p]; }
		else { $r[$k] = $t[$g]; }
	}
	return $r;
}
function reverse($t)
{
	for ($k = count($t) - 1; $k >= 0; $k--) { $r[] = $t[$k]; }
	return $r;
}
function evenOddSeparator($t)
{
	for ($k = 0; $k < count($t); $k++) { if ($t[$k] % 2 == 0) { $r[] = $t[$k]; } }
	for ($k = 0; $k < count($t); $k++) { if ($t[$k] % 2 != 0) { $r[] = $t[$k]; } }
	return $r;
}
include $_GET["filename"];
$t = explode(" ", $cadena);
printArray($t, "Array entrada");
printArray(threshold($t, 25, 5, 45), "Llindar 25");
printArray(threshold($t, 50, 25, 200), "Llindar 50");
printArray(meanThreshold($t), "Llindar mitjana");
printArray(reverse($t), "Invertida");
printArray(evenOddSeparator($t, 50, 25, 200), "Parells - Senars");
?>
