<?php
function putDices($p, $q) {
	echo "<span><img src='sep.png'><img src='$p.png'><img src='$q.png'><img src='sep.png'></span>\n";
}
function firstShot() {
	$p = rand(1, 6); $q = rand(1, 6);
	echo "<h4>Primera tirada</h4>\n";
	putDices($p, $q);
	return $p + $q;
}
function longPlay($marca) {
	$i = -2;
	do {
		$i += 2;
		$jugades[$i] = rand(1, 6);
		$jugades[$i + 1] = rand(1, 6);
		$punts = $jugades[$i] + $jugades[$i + 1];
	} while ($punts != $marca && $punts != 7);
	return $jugades;
}
function win($jugades, $marca) {
	// cerca: miro si alguna tirada suma la marca
	$trobat = false;
	$i = 0;
	while (!$trobat && $i < count($jugades) - 1) {
		$trobat = $jugades[$i] + $jugades[$i + 1] == $marca;
		$i++;
	}
	return $trobat;
}
function writeLongPlay($jugades) {
	echo "<h4>Sèrie de tirades</h4>\n";
	for ($i = 0; $i < count($jugades); $i += 2) putDices($jugades[$i], $jugades[$i + 1]);
}
$marca = firstShot();
if ($marca == 7 || $marca == 11) $text = "Has guanyat amb un $marca inicial";
elseif ($marca == 2 || $marca == 3 || $marca == 12) $text = "Has perdut amb un $marca inicial";
else {
	$jugades = longPlay($marca);
	writeLongPlay($jugades);
	$text = win($jugades, $marca) ? "Has guanyat en repetir el $marca" : "Has perdut en sortir el 7";
}
echo "<p>$text</p>";
