<?php
// Says what this PHP is, in four lines: that it will do, its path, the harmless extensions that it has to load, and
// the functions of all its other extensions.
$harmless = ['core', 'standard', 'bcmath', 'calendar', 'ctype', 'date', 'filter', 'gmp', 'hash', 'iconv', 'intl', 'json',
    'mbstring', 'pcre', 'random', 'reflection', 'session', 'spl'];
$toLoad = array_filter(['bcmath', 'ctype', 'iconv', 'mbstring'], function ($name) {
    return !extension_loaded($name) && is_file(PHP_EXTENSION_DIR . "/$name.so");
});
$others = [];
foreach (array_diff(array_map('strtolower', get_loaded_extensions()), $harmless) as $name) {
    $others = array_merge($others, get_extension_funcs($name) ?: []);
}
echo PHP_MAJOR_VERSION >= 8 && PHP_SAPI == 'cli' ? 'suitable' : 'unsuitable', "\n";
echo PHP_BINARY, "\n", implode(',', $toLoad), "\n", implode(',', $others), "\n";
