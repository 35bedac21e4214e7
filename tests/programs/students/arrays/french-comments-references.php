<?php
header('Content-Type: text/plain; charset=utf-8');

# échange deux cases
function echanger(&$x, &$y) { $t = $x; $x = $y; $y = $t; }

# calcule tout en un seul passage
function statistiques($tab, &$petit, &$grand, &$moyenne) {
	$petit = $grand = $tab[0];
	$somme = 0;
	foreach ($tab as $v) {
		$somme += $v;
		if ($v < $petit) $petit = $v;
		elseif ($v > $grand) $grand = $v;
	}
	$moyenne = $somme / count($tab);
}

function printArray($tab, $titre) {
	$ligne = "";
	foreach ($tab as $v) $ligne .= "$v # ";
	echo $titre, "\r\n", substr($ligne, 0, -3), "\r\n";
}

function threshold($tab, $seuil, $bas, $haut) {
	$res = [];
	foreach ($tab as $v) {
		switch ($v <=> $seuil) {
			case -1:
			case 0: $res[] = $bas; break;
			case 1: $res[] = $haut;
		}
	}
	return $res;
}

function meanThreshold($tab) {
	statistiques($tab, $p, $g, $m);
	return threshold($tab, $m, $p, $g);
}

function reverse($tab) {
	$n = count($tab);
	for ($i = 0; $i < intdiv($n, 2); $i++) echanger($tab[$i], $tab[$n - 1 - $i]);
	return $tab;
}

function evenOddSeparator($tab) {
	$libre = 0;
	for ($i = 0; $i < count($tab); $i++) {
		if ($tab[$i] % 2 == 0) { echanger($tab[$i], $tab[$libre]); $libre++; }
	}
	return $tab;
}

include_once $_GET['filename'];
$tab = [];
for ($mot = strtok($cadena, ' '); $mot !== false; $mot = strtok(' ')) $tab[] = $mot + 0;

printArray($tab, 'Input');
printArray(threshold($tab, 25, 5, 45), 'Threshold 25');
printArray(threshold($tab, 50, 25, 200), 'Threshold 50');
printArray(meanThreshold($tab), 'Mean threshold');
printArray(reverse($tab), 'Reversed');
printArray(evenOddSeparator($tab), 'Evens - Odds');
