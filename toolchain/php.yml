# PHP and php-cgi, for the tests that check students' programs.
channels:
  - conda-forge
dependencies:
  - php=8
