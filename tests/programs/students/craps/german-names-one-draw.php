<?php
// Es gibt 36 gleich wahrscheinliche Würfe
function wuerfeln(&$erster, &$zweiter)
{
	$zahl = mt_rand(0, 35);
	$erster = intdiv($zahl, 6) + 1;
	$zweiter = $zahl % 6 + 1;
	return $erster + $zweiter;
}

function bild($name) { return '<img src="' . $name . '.png" />'; }

function putDices($erster, $zweiter)
{
	print bild("sep") . bild($erster) . bild($zweiter) . bild("sep") . "<br />\n";
}

function firstShot()
{
	print "<h3>First roll</h3>\n";
	$summe = wuerfeln($e, $z);
	putDices($e, $z);
	return $summe;
}

function longPlay($punkt)
{
	$tabelle = array();
	$n = 0;
	do {
		$summe = wuerfeln($tabelle[2 * $n], $tabelle[2 * $n + 1]);
		$n++;
	} while (!($summe == 7 || $summe == $punkt));
	return $tabelle;
}

function win($tabelle, $punkt)
{
	$rueckwaerts = array_reverse($tabelle);
	return ($rueckwaerts[0] + $rueckwaerts[1] == $punkt) ? true : false;
}

function writeLongPlay($tabelle)
{
	print "<h3>Series</h3>\n";
	for ($n = 0; isset($tabelle[$n]); $n += 2) putDices($tabelle[$n], $tabelle[$n + 1]);
}

$sofort = array(2 => "lose", 3 => "lose", 7 => "win", 11 => "win", 12 => "lose");
$punkt = firstShot();
if (isset($sofort[$punkt])) {
	print "You $sofort[$punkt] with $punkt on the first roll.";
} else {
	$tabelle = longPlay($punkt);
	writeLongPlay($tabelle);
	print win($tabelle, $punkt) ? "You win with a second $punkt." : "You lose with a 7 in the series.";
}
