<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="trellis.sample.ladders" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>Using ladders safely</title>
      <item identifier="lesson" identifierref="pages">
        <title>Using ladders safely</title>
        <adlcp:masteryscore>80</adlcp:masteryscore>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="pages" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html" />
      <file href="course.css" />
      <file href="course.js" />
      <file href="lms.js" />
    </resource>
  </resources>
</manifest>
