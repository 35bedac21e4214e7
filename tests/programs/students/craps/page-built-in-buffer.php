<?php
function putDices($a, $b) {
    echo strtr('<li><img src="sep.png"><img src="{a}.png"><img src="{b}.png"><img src="sep.png"></li>', ['{a}' => $a, '{b}' => $b]);
}
function firstShot() {
    $daus = array_map(fn() => mt_rand(1, 6), [1, 2]);
    echo '<h2>Primera tirada</h2><ul>';
    putDices($daus[0], $daus[1]);
    echo '</ul>';
    return array_sum($daus);
}
function longPlay($punt) {
    $taula = [];
    while (count($taula) == 0 || !in_array(array_sum(array_slice($taula, -2)), [7, $punt])) {
        for ($d = 0; $d < 2; $d++) $taula[] = mt_rand(1, 6);
    }
    return $taula;
}
function win($taula, $punt) { return array_sum(array_splice($taula, -2)) != 7; }
function writeLongPlay($taula) {
    echo '<h2>Sèrie de tirades</h2><ol>';
    foreach (range(0, count($taula) / 2 - 1) as $n) putDices($taula[2 * $n], $taula[2 * $n + 1]);
    echo '</ol>';
}
ob_start();
$punt = firstShot();
if ($punt == 7 || $punt == 11) $final = "La partida està guanyada: $punt a la primera tirada.";
elseif ($punt % 10 == 2 || $punt == 3) $final = "La partida està perduda: $punt a la primera tirada.";
else {
    $taula = longPlay($punt);
    writeLongPlay($taula);
    $final = win($taula, $punt) ? "La partida està guanyada: s'ha repetit el $punt." : "La partida està perduda: ha sortit un 7.";
}
$tauler = ob_get_clean();
?>
<!DOCTYPE html>
<html><head><meta charset="utf-8"><title>Craps: guanya o perd</title>
<style>body { background: #063; color: white } img { width: 48px }</style>
<script>function altra() { if (confirm("Has guanyat o perdut prou?") == false) location.reload(); }</script>
</head><body>
<?= $tauler ?>
<h2><?= $final ?></h2>
<button onclick="altra()">Una altra</button>
</body></html>
