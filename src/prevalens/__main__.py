"""`python -m prevalens`, for machines where the scripts folder is not on the PATH."""

from prevalens.cli import main

if __name__ == "__main__":
    main()
