<?php
function putDices($dado1, $dado2)
{
    echo '<img src="sep.png">';
    echo '<img src="'.$dado1.'.png">';
    echo '<img src="'.$dado2.'.png">';
    echo '<img src="sep.png"><br>';
}
function firstShot()
{
    echo 'Primera tirada:<br>';
    $dado1 = rand(1,6);
    $dado2 = rand(1,6);
    putDices($dado1, $dado2);
    return $dado1 + $dado2;
}
function longPlay($punto)
{
    $seguir = 1;
    while ($seguir)
    {
        $tiradas[] = $dado1 = rand(1,6);
        $tiradas[] = $dado2 = rand(1,6);
        if ($dado1 + $dado2 == 7 || $dado1 + $dado2 == $punto) $seguir = 0;
    }
    return $tiradas;
}
function win($tiradas, $punto)
{
    return array_sum(array_slice($tiradas, count($tiradas) - 2)) == $punto;
}
function writeLongPlay($tiradas)
{
    echo 'Serie de tiradas:<br>';
    for ($i = 0; $i <= count($tiradas) - 2; $i += 2) putDices($tiradas[$i], $tiradas[$i+1]);
}
$total = firstShot();
if ($total == 2) echo 'Has perdido porque ha salido un 2';
elseif ($total == 7) echo 'Has ganado porque ha salido un 7';
elseif ($total == 3) echo 'Has ganado porque ha salido un 3';
elseif ($total == 11) echo 'Has ganado porque ha salido un 11';
elseif ($total == 12) echo 'Has perdido porque ha salido un 12';
else
{
    $tiradas = longPlay($total);
    writeLongPlay($tiradas);
    if (win($tiradas, $total)) echo 'Has ganado porque ha vuelto a salir el '.$total;
    else echo 'Has perdido porque ha salido un 7 en la serie';
}
?>
