"""The floor: a bare Streamlit app with a text box and five static cards. It repeats the question, to show a result."""

import streamlit as st

st.set_page_config(page_icon="🎲")
question = st.text_input("Your question")
st.text(f"Asked: {question}")
for number in range(1, 6):
    with st.container(border=True):
        st.markdown(f"**Card {number}**\n\nA sentence of about the length that the answer to a rules question has.")
