<!DOCTYPE html>
<html lang="ca">
<head><meta charset="utf-8"><title>PAC3 - Exercici 2</title></head>
<body>
<?php
function putDices($dau1, $dau2)
{
    echo '<img src="sep.png"><img src="' . $dau1 . '.png"><img src="' . $dau2 . '.png"><img src="sep.png">';
}

function firstShot()
{
    $dau1 = rand(1, 6);
    $dau2 = rand(1, 6);
    echo "<h2>Primera tirada</h2>";
    putDices($dau1, $dau2);
    return $dau1 + $dau2;
}

function longPlay($punt)
{
    $taula = array();
    do {
        $dau1 = rand(1, 6);
        $dau2 = rand(1, 6);
        $taula[] = $dau1;
        $taula[] = $dau2;
    } while ($dau1 + $dau2 != $punt && $dau1 + $dau2 != 7);
    return $taula;
}

function win($taula, $punt)
{
    $n = count($taula);
    return $taula[$n - 2] + $taula[$n - 1] == $punt;
}

function writeLongPlay($taula)
{
    echo "<h2>Sèrie de tirades</h2>";
    for ($i = 0; $i < count($taula); $i += 2) {
        putDices($taula[$i], $taula[$i + 1]);
    }
}

$punt = firstShot();
if ($punt == 7 || $punt == 11) {
    echo "<p>Has guanyat perquè has tret un $punt a la primera tirada.</p>";
} elseif ($punt == 2 || $punt == 3 || $punt == 12) {
    echo "<p>Has perdut perquè has tret un $punt a la primera tirada.</p>";
} else {
    $taula = longPlay($punt);
    writeLongPlay($taula);
    if (win($taula, $punt)) {
        echo "<p>Has guanyat perquè has repetit el $punt abans de treure un 7.</p>";
    } else {
        echo "<p>Has perdut perquè ha sortit un 7 abans que el $punt.</p>";
    }
}
?>
</body>
</html>
